-- Views of the events.

-- told_at is the last message about an incident, and null before the first.
-- One with an ended_at is over, and only waits for the message that says so.
alter table incidents
    add text      text,
    add command   text,
    add opened_at timestamptz,
    add told_at   timestamptz,
    add ended_at  timestamptz;

update incidents
set (text, command, opened_at, told_at) = (
    select text, command, raised_at, raised_at
    from alerts
    where alert = (select max((data ->> 'alert')::bigint)
                   from events
                   where type = 'alert-raised' and data ->> 'incident' = incidents.incident));

alter table incidents
    alter text set not null,
    alter opened_at set not null;
