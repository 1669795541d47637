package dev.weir.embed;

import dev.weir.api.Input;
import dev.weir.api.RowWriter;

/** An input with a row of its own, so that it is filled outside the session's lock and outlives a restore. */
final class SessionInput implements Input {
    private final Deployment deployment;
    private final Turns turns;
    private final String eventType;
    private final RowWriter row;

    SessionInput(Deployment deployment, Turns turns, String eventType) {
        this.deployment = deployment;
        this.turns = turns;
        this.eventType = eventType;
        this.row = deployment
                .engine()
                .input(deployment.entrance(eventType).type().name())
                .row();
    }

    @Override
    public RowWriter row() {
        return row;
    }

    @Override
    public void send() {
        send(row);
    }

    @Override
    public void send(Object event) {
        turns.begin();
        try {
            deployment.entrance(eventType).send(event);
        } finally {
            turns.end();
        }
    }
}
