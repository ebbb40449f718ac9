package io.pricemill.model.events;

/** A fact that one service decided. */
public sealed interface Event
        permits JobEnded,
                CollectorEvent,
                ValidatorEvent,
                MatcherEvent,
                PublisherEvent,
                MonitorEvent,
                RatesEvent,
                ViewsMended {

    /** The events of one stream are numbered without gaps, and reach every consumer in order. */
    String stream();
}
