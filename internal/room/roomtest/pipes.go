package roomtest

import (
	"context"
	"net"
	"net/netip"
	"sync"
	"syscall"
)

// Pipes is a listener whose connections are in memory.
type Pipes struct {
	accepted chan net.Conn
	closed   chan struct{}
	closing  sync.Once
}

type farConn struct{ net.Conn }

// RemoteAddr is an address that is kept for documentation.
func (farConn) RemoteAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.MustParseAddrPort("192.0.2.7:1"))
}

// NewPipes makes a listener.
func NewPipes() *Pipes { return &Pipes{accepted: make(chan net.Conn), closed: make(chan struct{})} }

// Dial connects to the listener, whatever the address.
func (p *Pipes) Dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	select {
	case p.accepted <- farConn{far}:
		return near, nil
	case <-p.closed:
		return nil, syscall.ECONNREFUSED
	}
}

// Accept implements net.Listener.
func (p *Pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.accepted:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

// Close implements net.Listener.
func (p *Pipes) Close() error {
	p.closing.Do(func() { close(p.closed) })
	return nil
}

// Addr implements net.Listener.
func (*Pipes) Addr() net.Addr { return net.TCPAddrFromAddrPort(netip.MustParseAddrPort("192.0.2.1:1")) }
