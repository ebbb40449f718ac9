-- end_offset is where the topic ended at Kafka's last acknowledgement; losses is how many were known at the last rewind.
alter table relay
    add column end_offset bigint not null default 0,
    add column losses     bigint not null default 0;

-- Not a view: each time that Kafka was found to have lost records, by whichever service noticed first.
do $$
begin
    perform pg_advisory_xact_lock(hashtext('pricemill.installation'));
    create table if not exists pricemill.broker_losses (
        number     bigint primary key,
        noticed_at timestamptz not null default now()
    );
end
$$;
