package dev.caspian.grid;

import java.io.Serializable;

/** Work for one member. It is serialised only when that member is another one. */
interface MemberTask<R> extends Serializable {
    R run(LocalMember member);
}
