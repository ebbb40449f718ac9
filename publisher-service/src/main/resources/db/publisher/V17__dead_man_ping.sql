-- The data_at of the last publication that the dead man's switch was told of.
alter table site add column pinged timestamptz;
