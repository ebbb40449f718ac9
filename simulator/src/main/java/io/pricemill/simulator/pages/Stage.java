package io.pricemill.simulator.pages;

/**
 * How far a deployment has come.
 *
 * @param name {@code queued}, {@code initialize}, {@code clone_repo}, {@code build} or {@code deploy}
 * @param status {@code idle}, {@code active}, {@code success}, {@code failure}, {@code canceled} or {@code skipped}
 */
public record Stage(String name, String status) {}
