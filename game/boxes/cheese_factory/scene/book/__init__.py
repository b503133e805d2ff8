"""The log, the chart of the race and the almanac."""
