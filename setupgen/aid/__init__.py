"""The play aid: markers and gauges to cut out, and the Vault Rental's own pages."""
