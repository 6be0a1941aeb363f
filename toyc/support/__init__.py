"""What everything else stands on: errors, the processor, locks and the progress line."""
