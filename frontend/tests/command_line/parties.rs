//! `host` and `join`, as separate processes on loopback.

use crate::program::{folder_with, run};

/// The host plays until it is interrupted, so the guests may take any time to start.
#[test]
#[cfg(unix)]
fn a_guest_who_is_killed_comes_back_to_the_same_seat_and_all_end_with_one_hash() {
    use crate::program::Running;
    let folder = folder_with(&[("r.toml", "pace = { gathering = 0, first_wave = 0 }\nhero.health = 1e6")]);
    let mut host =
        Running::start(&folder, "host night --headless --bind 127.0.0.1:0 --code sesame --rules r.toml --json");
    let invite = host.says("throng join ");
    let join = |name: &str| {
        Running::start(&folder, &format!("join {invite} --headless --name {name} --record {name}.replay --json"))
    };
    let mut first = join("Ann");
    first.says("Playing in seat 1");
    let mut second = join("Bo");
    second.says("Playing in seat 2");
    drop(first);
    let mut again = join("Ann");
    again.says("Playing in seat 1");
    // So that the guest has some XP to save.
    again.says(" held at ");
    let ends = [host.interrupt(), again.end(), second.end()];
    let hash = &ends[0].json()["hash"];
    for (seat, end) in ends.iter().enumerate() {
        let result = end.json();
        assert_eq!((end.status, &result["seat"], &result["hash"]), (0, &seat.into(), hash));
    }
    assert_eq!(&run(&folder, "replay Ann.replay --json").json()["hash"], hash);
    assert!(ends[1].errors.contains("Career saved") && ends[1].errors.contains("host has ended"));
}

#[test]
fn a_bad_address_code_or_name_is_refused_by_name() {
    let (folder, taken) = (folder_with(&[]), std::net::UdpSocket::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap();
    run(&folder, &format!("host --headless --bind {address}")).check_refused(3, &["cannot host on 127.0.0.1"]);
    run(&folder, &format!("join {address} --headless")).check_refused(2, &["join code is missing"]);
    run(&folder, "join 127.0.0.1:70000/abc --headless").check_refused(2, &["not an address"]);
    run(&folder, "host --headless --density 7").check_refused(2, &["no density 7"]);
    run(&folder, "host --headless --name a\tb").check_refused(2, &["control characters"]);
}
