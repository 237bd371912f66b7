-- A row is one version of a table. A change deletes the row and inserts another.
create table version (
    id              uuid primary key,
    caslib_id       uuid        not null,
    name            text        not null,
    -- Null for global scope.
    session_id      uuid,
    durable         boolean     not null,
    label           text        not null,
    creator         text        not null,
    created_at      timestamptz not null,
    source_name     text        not null,
    source_caslib   text        not null,
    source_modified timestamptz,
    unique nulls not distinct (caslib_id, name, session_id)
);

-- Apart from its version, because it can be large and is read only once.
create table manifest (
    id       uuid primary key references version on delete cascade,
    segments text[] not null,
    json     text   not null
);
