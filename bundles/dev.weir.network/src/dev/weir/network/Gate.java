package dev.weir.network;

/** Lets batches into an application, or holds them back while it is suspended or its graph is being exchanged. */
final class Gate {
    private int inside;
    private boolean closed = true;
    private boolean suspended;
    private boolean shut;

    /** Whether one source may come in at all. Guarded by the gate. */
    static final class Ticket {
        private boolean valid;
        private boolean revoked;

        Ticket(boolean valid) {
            this.valid = valid;
        }
    }

    /** Waits until the batch may come in. Returns false if it never will, or if the thread is interrupted. */
    synchronized boolean enter(Ticket ticket) {
        while (!shut && !ticket.revoked) {
            if (ticket.valid && !closed && !suspended) {
                inside++;
                return true;
            }
            try {
                wait();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
        }
        return false;
    }

    /** Comes in only if that needs no wait. Suspension, which holds back events, does not count. */
    synchronized boolean tryEnter() {
        boolean open = !shut && !closed;
        inside += open ? 1 : 0;
        return open;
    }

    synchronized void leave() {
        inside--;
    }

    synchronized boolean isEmpty() {
        return inside == 0;
    }

    synchronized void close() {
        closed = true;
    }

    synchronized void open() {
        closed = false;
        notifyAll();
    }

    synchronized boolean isSuspended() {
        return suspended;
    }

    synchronized void setSuspended(boolean value) {
        suspended = value;
        notifyAll();
    }

    /** For good. */
    synchronized void shut() {
        shut = true;
        notifyAll();
    }

    synchronized void validate(Ticket ticket) {
        ticket.valid = true;
        notifyAll();
    }

    synchronized void revoke(Ticket ticket) {
        ticket.revoked = true;
        notifyAll();
    }

    /** Turns a source away if it would have to wait, so that stopping it does not wait as well. */
    synchronized void revokeIfWaiting(Ticket ticket) {
        if (!ticket.valid || closed || suspended) {
            revoke(ticket);
        }
    }
}
