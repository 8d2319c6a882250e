"""What every layer may use: errors, chance, work budgets, limits and options."""
