/** Deploys with the operator's own command. */
@NullMarked
package io.pricemill.publisher.deploy.command;

import org.jspecify.annotations.NullMarked;
