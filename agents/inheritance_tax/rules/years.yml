# Each tax year for which every rule in this folder was checked, and the day of the check.
2024: 2026-12-25
2025: 2026-12-25
2026: 2026-12-25
