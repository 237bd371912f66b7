create table account (
    name          text primary key,
    password_hash text   not null,
    groups        text[] not null,
    -- The issuer and its id for a user who signs in elsewhere; empty for a local one.
    subject       text   not null
);

create table token (
    digest     text primary key,
    account    text        not null references account on delete cascade,
    expires_at timestamptz not null
);

create table session (
    id              uuid primary key,
    account         text        not null references account on delete cascade,
    name            text        not null,
    caslib          text        not null,
    timeout_seconds integer     not null,
    locale          text        not null,
    metrics         boolean     not null,
    collation_name  text        not null,
    message_level   text        not null,
    time_zone       text        not null,
    admin_role      text        not null,
    last_used       timestamptz not null,
    expired         boolean     not null
);

create index on session (account);
