package io.pricemill.publisher.deploy;

import java.io.IOException;
import java.util.Optional;

/** A way to make one of the builds the site, and to remember which. */
interface SiteSwitch {

    static SiteSwitch forThisSystem(SiteLayout layout) {
        return FileTrees.ON_WINDOWS ? new SiteCopy(layout) : new SiteLink(layout);
    }

    /** Changes nothing, so any process may ask. Refuses whatever at the site's place is somebody else's. */
    Optional<String> live() throws IOException;

    Optional<String> previous() throws IOException;

    void notePrevious(String build) throws IOException;

    /** Makes a synced build the site. If that fails, the site is as it was. */
    void show(String build) throws IOException;

    /** Undoes a switch that was cut short. It must come before any pruning. */
    void repair() throws IOException;
}
