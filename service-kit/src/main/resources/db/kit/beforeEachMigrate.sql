-- Five services create what they share "if not exists", and Flyway would log each notice of that as a warning.
set local client_min_messages = warning;
