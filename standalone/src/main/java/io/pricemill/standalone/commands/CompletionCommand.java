package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code completion}: the script that completes commands and options. */
@Command(name = "completion", description = "Print the completion script for bash and zsh.")
public final class CompletionCommand implements Callable<Integer> {
    private final Invocation invocation;
    private final CommandLine root;

    public CompletionCommand(Invocation invocation, CommandLine root) {
        this.invocation = invocation;
        this.root = root;
    }

    @Override
    public Integer call() {
        invocation.terminal().result(AutoComplete.bash(root.getCommandName(), root));
        return ExitStatus.DONE;
    }
}
