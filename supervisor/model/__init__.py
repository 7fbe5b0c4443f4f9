"""What a model is asked, and how code checks what it says."""
