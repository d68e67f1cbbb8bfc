"""A JupyterHub on which each student gets their own copy of the lessons. See server.md."""

c = get_config()  # noqa: F821

# Students log in with their accounts on this machine.
c.Authenticator.allow_all = True

# The copy is made as the student, at each start. It adds missing lessons, and changes no others.
COPY_THEN_START = 'mazelab lessons ~/lessons --no-open; exec jupyterhub-singleuser "$@"'
c.Spawner.cmd = ["sh", "-c", COPY_THEN_START, "sh"]
c.Spawner.default_url = "/lab/tree/lessons/00_start_here.ipynb"
c.Spawner.env_keep = ["PATH", "LANG", "LC_ALL"]

# Only this machine can connect. To serve a class, put HTTPS in front of this address.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
