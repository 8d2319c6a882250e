"""The editor's server and its page. Only `setupgen edit` imports this."""
