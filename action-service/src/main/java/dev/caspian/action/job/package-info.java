/** The actions of each session: those that wait or run, those that ran, and results that no one has fetched. */
@NullMarked
package dev.caspian.action.job;

import org.jspecify.annotations.NullMarked;
