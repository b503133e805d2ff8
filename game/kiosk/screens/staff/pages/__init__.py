"""One page for each thing that staff set. The menu and the first start share them."""
