"""Who is at the table, and the figures that they leave behind. No screen."""
