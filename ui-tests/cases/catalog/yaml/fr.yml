note: Note
---
name: x
