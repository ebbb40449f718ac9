package io.pricemill.monitor.console;

/** The console's main pages. */
enum Tab {
    OVERVIEW("Overview", "/"),
    JOBS("Jobs", "/jobs"),
    INCIDENTS("Incidents", "/incidents"),
    REVIEW("Review", "/review"),
    WATCHES("Watches", "/watches"),
    SYSTEM("System", "/system");

    final String title;
    final String path;

    Tab(String title, String path) {
        this.title = title;
        this.path = path;
    }
}
