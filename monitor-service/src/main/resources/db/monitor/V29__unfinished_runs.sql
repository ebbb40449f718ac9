-- The console asks for these every two seconds.
create index unfinished_runs on runs (run)
    where outcome is null or outcome in ('released', 'partial') and applied_at is null;
