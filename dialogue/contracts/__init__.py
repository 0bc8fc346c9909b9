"""What a skill may do besides talk. It meets a contract by having its methods, and subclasses nothing more.

`dialogue.skill` exports them all.
"""
