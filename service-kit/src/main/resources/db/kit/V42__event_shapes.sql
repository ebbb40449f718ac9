-- Every start lists the kinds of event that are stored, to refuse those of a newer release, without reading them all.
create index event_shapes on events (type, version);
