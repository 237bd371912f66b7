create table caslib (
    id             uuid primary key,
    name           text    not null,
    name_key       text    not null,
    -- Null for global scope.
    session_id     uuid,
    -- Null unless the caslib is personal.
    owner          text,
    description    text    not null,
    -- Relative to the home folder for the caslibs that the server makes itself.
    path           text    not null,
    subdirectories boolean not null,
    hidden         boolean not null,
    unique nulls not distinct (name_key, session_id)
);
