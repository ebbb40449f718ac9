-- A buffer that nothing has been added to for days belongs to a run that will never end.
alter table run_pages add stored_at timestamptz not null default now();
alter table page_parts add stored_at timestamptz not null default now();
