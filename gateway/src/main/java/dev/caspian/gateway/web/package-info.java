/** What every process that speaks HTTP has: JSON errors, the server prefix, and allowances for CAS clients. */
@NullMarked
package dev.caspian.gateway.web;

import org.jspecify.annotations.NullMarked;
