"""The longer pieces of business that the animator and the hands call on."""
