package io.pricemill.acceptance.faults.injecting;

/** Something that is done to a process, or meanwhile. */
public interface Step {
    void take() throws Exception;
}
