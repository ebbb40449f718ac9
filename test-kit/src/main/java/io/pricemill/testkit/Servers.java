package io.pricemill.testkit;

import io.pricemill.model.servers.BrokerAddress;
import io.pricemill.model.servers.DatabaseAddress;

/** A way to start servers that last until the JVM exits. */
interface Servers {
    DatabaseAddress startDatabase();

    BrokerAddress startBroker();
}
