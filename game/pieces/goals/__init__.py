"""How a challenge shows at the table: before, during and after play."""
