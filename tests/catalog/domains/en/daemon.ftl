title = Daemon
