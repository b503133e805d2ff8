"""The things on the bakery's counter, and how each is drawn and moves."""
