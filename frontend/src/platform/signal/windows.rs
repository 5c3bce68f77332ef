//! Windows kills a program as soon as it has answered that its console is closing or its session ending.
//! So these handlers never answer, and the program ends by itself once it has saved.

use std::ptr::{null, null_mut};
use std::sync::atomic::Ordering::Relaxed;
use windows_sys::Win32::Foundation::{FALSE, HWND, LPARAM, LRESULT, TRUE, WPARAM};
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW, WM_ENDSESSION, WNDCLASSW,
};
use windows_sys::core::BOOL;
use windows_sys::w;

fn stop_and_wait() -> ! {
    super::HAS_COME.store(true, Relaxed);
    loop {
        std::thread::park();
    }
}

/// Windows calls it on a new thread. Ctrl-C and Ctrl-Break go on to ctrlc's handler.
extern "system" fn on_console_event(event: u32) -> BOOL {
    if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) { FALSE } else { stop_and_wait() }
}

unsafe extern "system" fn on_message(window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> LRESULT {
    // Zero means that the shutdown was called off.
    if message == WM_ENDSESSION && wparam != 0 {
        stop_and_wait();
    }
    // SAFETY: the arguments are the system's own.
    unsafe { DefWindowProcW(window, message, wparam, lparam) }
}

/// A program that links user32 is told of a shutdown only through a top-level window, and winit passes none on.
fn run_hidden_window() {
    let name = w!("ThrongShutdown");
    // SAFETY: the name is static and ends in a zero, and each structure outlives the call that is given it.
    unsafe {
        let module = GetModuleHandleW(null());
        let class =
            WNDCLASSW { lpfnWndProc: Some(on_message), hInstance: module, lpszClassName: name, ..Default::default() };
        RegisterClassW(&class);
        CreateWindowExW(0, name, null(), 0, 0, 0, 0, 0, null_mut(), null_mut(), module, null());
        let mut message = MSG::default();
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

/// Must follow ctrlc's handler, since the latest is asked first.
pub fn listen() {
    // SAFETY: the handler lasts as long as the program.
    unsafe { SetConsoleCtrlHandler(Some(on_console_event), TRUE) };
    std::thread::spawn(run_hidden_window);
}
