//! The calls of `dns_sd.h`, which libSystem holds, as values that can be polled and dropped.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::os::fd::{BorrowedFd, RawFd};
use std::ptr::{null, null_mut};
use std::rc::Rc;
use std::task::{Context, Poll, ready};

use tokio::io::Interest;
use tokio::io::unix::AsyncFd;

use crate::beacon::record::{Record, SERVICE_TYPE};

type Raw = *mut c_void;
type Text = *const c_char;
type Inbox = RefCell<VecDeque<Result<Reply, Failure>>>;

const ANY_ADAPTER: u32 = 0;
const FLAG_ADD: u32 = 0x2;
const LOCAL: &CStr = c"local.";

unsafe extern "C" {
    fn DNSServiceRegister(
        operation: *mut Raw,
        flags: u32,
        adapter: u32,
        instance: Text,
        kind: Text,
        domain: Text,
        host: Text,
        big_endian_port: u16,
        text_length: u16,
        text: *const u8,
        callback: unsafe extern "C" fn(Raw, u32, i32, Text, Text, Text, *const c_void),
        inbox: *const c_void,
    ) -> i32;
    fn DNSServiceBrowse(
        operation: *mut Raw,
        flags: u32,
        adapter: u32,
        kind: Text,
        domain: Text,
        callback: unsafe extern "C" fn(Raw, u32, u32, i32, Text, Text, Text, *const c_void),
        inbox: *const c_void,
    ) -> i32;
    fn DNSServiceResolve(
        operation: *mut Raw,
        flags: u32,
        adapter: u32,
        instance: Text,
        kind: Text,
        domain: Text,
        callback: OnResolved,
        inbox: *const c_void,
    ) -> i32;
    fn DNSServiceRefSockFD(operation: Raw) -> c_int;
    fn DNSServiceProcessResult(operation: Raw) -> i32;
    fn DNSServiceRefDeallocate(operation: Raw);
}

type OnResolved =
    unsafe extern "C" fn(Raw, u32, u32, i32, Text, Text, u16, u16, *const u8, *const c_void);

/// A `DNSServiceErrorType`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Bonjour's error {0}")]
pub(super) struct Failure(i32);

impl Failure {
    const BAD_PARAMETER: Self = Self(-65540);
    pub const SERVICE_NOT_RUNNING: Self = Self(-65563);
    pub const DEFUNCT_CONNECTION: Self = Self(-65569);
    pub const POLICY_DENIED: Self = Self(-65570);

    fn check(code: i32) -> Result<(), Self> {
        if code == 0 { Ok(()) } else { Err(Self(code)) }
    }
}

/// A service comes and goes on each adapter separately.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name {
    pub instance: CString,
    adapter: u32,
}

pub(super) enum Reply {
    Registered,
    Added(Name),
    Removed(Name),
    /// The TXT record.
    Resolved(Vec<u8>),
}

/// Fields are dropped in order: the socket is let go before it is closed, and the inbox last.
pub(super) struct Operation {
    socket: AsyncFd<RawFd>,
    handle: Handle,
    inbox: Rc<Inbox>,
}

struct Handle(Raw);

impl Operation {
    pub fn register(own: &Record) -> Result<Self, Failure> {
        let mut text = Vec::new();
        for (key, value) in own.properties() {
            let string = format!("{key}={value}");
            text.push(u8::try_from(string.len()).map_err(|_| Failure::BAD_PARAMETER)?);
            text.extend(string.bytes());
        }
        let length = u16::try_from(text.len()).map_err(|_| Failure::BAD_PARAMETER)?;
        let (instance, kind) = (c_string(&own.instance)?, c_string(SERVICE_TYPE)?);
        // SAFETY: the call copies the strings and the text, which live until it returns.
        Self::start(|operation, inbox| unsafe {
            DNSServiceRegister(
                operation,
                0,
                ANY_ADAPTER,
                instance.as_ptr(),
                kind.as_ptr(),
                LOCAL.as_ptr(),
                null(),
                own.port().to_be(),
                length,
                text.as_ptr(),
                on_registered,
                inbox,
            )
        })
    }

    pub fn browse() -> Result<Self, Failure> {
        let kind = c_string(SERVICE_TYPE)?;
        let (kind, domain) = (kind.as_ptr(), LOCAL.as_ptr());
        // SAFETY: as in `register`.
        Self::start(|operation, inbox| unsafe {
            DNSServiceBrowse(operation, 0, ANY_ADAPTER, kind, domain, on_browsed, inbox)
        })
    }

    pub fn resolve(Name { instance, adapter }: &Name) -> Result<Self, Failure> {
        let kind = c_string(SERVICE_TYPE)?;
        let (instance, kind, domain) = (instance.as_ptr(), kind.as_ptr(), LOCAL.as_ptr());
        // SAFETY: as in `register`.
        Self::start(|operation, inbox| unsafe {
            DNSServiceResolve(operation, 0, *adapter, instance, kind, domain, on_resolved, inbox)
        })
    }

    fn start(call: impl FnOnce(*mut Raw, *const c_void) -> i32) -> Result<Self, Failure> {
        let (mut raw, inbox) = (null_mut(), Rc::<Inbox>::default());
        Failure::check(call(&raw mut raw, Rc::as_ptr(&inbox).cast()))?;
        let handle = Handle(raw);
        // SAFETY: the operation is live, and keeps its socket open until the handle is dropped.
        let socket = unsafe {
            AsyncFd::register_with_interest(DNSServiceRefSockFD(handle.0), Interest::READABLE)
        };
        Ok(Self { socket: socket.map_err(|_| Failure::SERVICE_NOT_RUNNING)?, handle, inbox })
    }

    pub fn poll(&mut self, context: &mut Context) -> Poll<Result<Reply, Failure>> {
        loop {
            if let Some(reply) = self.inbox.borrow_mut().pop_front() {
                return Poll::Ready(reply);
            }
            let readiness = ready!(self.socket.poll_read_ready(context));
            let mut readiness = readiness.map_err(|_| Failure::SERVICE_NOT_RUNNING)?;
            // SAFETY: the socket is open for as long as the handle lives.
            let socket = unsafe { BorrowedFd::borrow_raw(*self.socket.get_ref()) };
            // With nothing to read, the call below would wait.
            match rustix::io::ioctl_fionread(socket) {
                Ok(0) if !readiness.ready().is_read_closed() => readiness.clear_ready(),
                Ok(0) | Err(_) => return Poll::Ready(Err(Failure::DEFUNCT_CONNECTION)),
                // SAFETY: the operation is live, and so is the inbox that its callback fills.
                Ok(_) => Failure::check(unsafe { DNSServiceProcessResult(self.handle.0) })?,
            }
        }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: it is live, and nothing uses it after this.
        unsafe { DNSServiceRefDeallocate(self.0) }
    }
}

fn c_string(text: &str) -> Result<CString, Failure> {
    CString::new(text).map_err(|_| Failure::BAD_PARAMETER)
}

/// A callback's other arguments mean nothing after a failure, so `reply` is not called then.
///
/// # Safety
/// `inbox` is the one that [`Operation::start`] passed, and its operation is being polled.
unsafe fn post(inbox: *const c_void, code: i32, reply: impl FnOnce() -> Reply) {
    // SAFETY: the operation holds the inbox, and has not borrowed it.
    let inbox = unsafe { &*inbox.cast::<Inbox>() };
    inbox.borrow_mut().push_back(Failure::check(code).map(|()| reply()));
}

unsafe extern "C" fn on_registered(
    _: Raw,
    _flags: u32,
    code: i32,
    _instance: Text,
    _kind: Text,
    _domain: Text,
    inbox: *const c_void,
) {
    // SAFETY: Bonjour calls this only from `DNSServiceProcessResult`.
    unsafe { post(inbox, code, || Reply::Registered) }
}

unsafe extern "C" fn on_browsed(
    _: Raw,
    flags: u32,
    adapter: u32,
    code: i32,
    instance: Text,
    _kind: Text,
    _domain: Text,
    inbox: *const c_void,
) {
    let reply = if flags & FLAG_ADD == 0 { Reply::Removed } else { Reply::Added };
    // SAFETY: as in `on_registered`; the name is a C string that lives for this call.
    unsafe {
        post(inbox, code, || reply(Name { instance: CStr::from_ptr(instance).into(), adapter }))
    }
}

unsafe extern "C" fn on_resolved(
    _: Raw,
    _flags: u32,
    _adapter: u32,
    code: i32,
    _name: Text,
    _host: Text,
    _port: u16,
    length: u16,
    text: *const u8,
    inbox: *const c_void,
) {
    let copy = || match length {
        0 => Vec::new(),
        // SAFETY: the record has that many bytes, which live for this call.
        _ => unsafe { std::slice::from_raw_parts(text, length.into()) }.to_vec(),
    };
    // SAFETY: as in `on_registered`.
    unsafe { post(inbox, code, || Reply::Resolved(copy())) }
}
