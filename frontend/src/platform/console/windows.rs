//! Throng is a console program, since a terminal waits for no other kind and so would not see its exit status.
//! Windows makes such a program a console of its own when it is started without one.
#![allow(unsafe_code)]

use std::io::{IsTerminal, stderr};
use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;
use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
use windows_sys::w;

/// Whether its messages go to a console that will vanish with it.
fn has_own_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the count is the array's length.
    stderr().is_terminal() && unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) } == 1
}

/// For when the game's window is about to open.
pub fn close_if_unwanted() {
    if has_own_console() {
        // SAFETY: the handles are forgotten before they are closed, so none can come to stand for a later file.
        // The standard library asks for them at each use, and discards what is written to a null one.
        unsafe {
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, null_mut());
            }
            FreeConsole();
        }
    }
}

/// Puts a fatal error in a dialog if nobody could read it on standard error. A script's pipe never gets one.
pub fn show_if_unseen(message: &str) {
    if stderr().as_raw_handle().is_null() || has_own_console() {
        let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("Throng"), MB_ICONERROR | MB_SETFOREGROUND) };
    }
}
