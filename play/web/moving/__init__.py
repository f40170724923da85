"""The record follows you: a link that merges it into another browser's."""
