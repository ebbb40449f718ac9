package io.pricemill.kit.rebuild;

import io.pricemill.model.OperatorException;

/** A decision is refused because a view has lost rows. Made anyway, it would be an event that no rebuild undoes. */
public final class ViewBehind extends OperatorException {
    private static final long serialVersionUID = 1L;

    public ViewBehind(String view, String lacking) {
        super("the view %s lacks %s, which its events have. Mend it with the command rebuild".formatted(view, lacking));
    }
}
