//! Predictions depend on a task's training pairs and test inputs, the settings, and nothing else.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, impossible_task, mirror_task, with};

/// The candidates from a fresh folder, so that nothing is resumed.
fn predictions(id: &str, task: &Value, threads: usize) -> Value {
    let sandbox = Sandbox::new();
    sandbox
        .write("t.json", json!({id: task}))
        .solve(&format!("t.json --threads {threads}"))
        .exits(0);
    sandbox.records()[0]["tests"].take()
}

#[test]
fn the_id_the_test_outputs_and_the_threads_change_no_prediction() {
    for task in [mirror_task(1), impossible_task()] {
        let expected = predictions("a", &task, 1);
        assert!(expected[0]["candidates"][0]["grid"].is_array());
        assert_eq!(predictions("renamed", &task, 1), expected);
        assert_eq!(predictions("a", &task, 3), expected);
        for output in [Value::Null, json!([[1, 2], [3, 4]])] {
            assert_eq!(
                predictions("a", &with(task.clone(), "/test/0/output", output), 1),
                expected
            );
        }
    }
}
