-- The shop's last revision, which can change its offers and leave its newest run as it was.
alter table shops add column revision bigint not null default 0;
