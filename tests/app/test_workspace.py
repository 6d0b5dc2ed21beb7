from presidio_map.app.workspace import Listener, Workspace, as_job


class Notebook(Listener):
    def __init__(self):
        self.heard = []

    def hear(self, said):
        self.heard.append(said.text)


@as_job
def job_that_warns_in_two_steps(workspace):
    workspace.warn("The model is cut off.")
    workspace.warn("The gold differs.", "The model is cut off.")


def test_each_job_says_a_warning_once():
    listener = Notebook()
    workspace = Workspace.empty([], listener)
    job_that_warns_in_two_steps(workspace)
    job_that_warns_in_two_steps(workspace)
    assert listener.heard == ["The model is cut off.", "The gold differs."] * 2
