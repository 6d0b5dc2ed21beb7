from presidio_map.app.remarks import Listener
from presidio_map.app.workspace import Workspace, with_remarks


@with_remarks
def job_that_warns_in_two_steps(workspace):
    workspace.warn("The model is cut off.")
    workspace.warn("The gold differs.", "The model is cut off.")


def test_each_job_says_a_warning_once():
    workspace = Workspace.empty([], Listener())
    for _ in range(2):
        said = [remark.text for remark in job_that_warns_in_two_steps(workspace).remarks]
        assert said == ["The model is cut off.", "The gold differs."]
