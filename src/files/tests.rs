use std::io::{self, Read};
use std::path::Path;

use super::{Disk, MAX_INPUT, Memory, Storage, read_stream};

/// Every storage keeps the same promises.
fn on_each_storage(test: impl Fn(&dyn Storage, &Path)) {
    test(&Disk, tempfile::tempdir().unwrap().path());
    test(&Memory::default(), Path::new("home"));
}

#[test]
fn a_dropped_write_leaves_the_old_file_and_nothing_else() {
    on_each_storage(|storage, folder| {
        let path = folder.join("map.txt");
        storage.write(&path, b"good").unwrap();
        for mut file in [storage.create(&path).unwrap(), storage.create_fresh(&path).unwrap()] {
            file.write_all(&[0; 1 << 20]).unwrap();
        }
        assert_eq!(storage.read(&path).unwrap(), b"good");
        assert_eq!(storage.list(folder), [path]);
    });
}

#[test]
fn a_dropped_write_leaves_no_hidden_file_on_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    Disk.create(&folder.path().join("map.txt")).unwrap().write_all(&[0; 1 << 20]).unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_fresh_name_never_replaces_a_file() {
    on_each_storage(|storage, folder| {
        let wanted = folder.join("new/shot.png");
        let slower = storage.create_fresh(&wanted).unwrap();
        assert_eq!(storage.write_fresh(&wanted, b"1").unwrap(), wanted);
        assert_eq!(slower.commit().unwrap(), folder.join("new/shot-2.png"));
        assert_eq!(storage.read(&wanted).unwrap(), b"1");
    });
}

#[test]
fn a_stamp_changes_with_its_file() {
    on_each_storage(|storage, folder| {
        let path = folder.join("run.txt");
        storage.write(&path, b"R 1").unwrap();
        let first = storage.stamp(&path).unwrap();
        assert_eq!(storage.stamp(&path), Some(first));
        storage.write(&path, b"R 10").unwrap();
        assert_ne!(storage.stamp(&path).unwrap(), first);
        storage.remove(&path).unwrap();
        assert_eq!(storage.stamp(&path), None);
    });
}

#[test]
fn a_lock_is_held_until_it_is_dropped() {
    on_each_storage(|storage, folder| {
        let path = folder.join("new/.lock");
        let lock = storage.lock(&path).unwrap();
        assert!(storage.try_lock(&path).is_none());
        drop(lock);
        assert!(storage.try_lock(&path).is_some());
    });
}

#[test]
fn the_input_limit_is_inclusive() {
    assert_eq!(read_stream(io::repeat(1).take(MAX_INPUT)).unwrap().len() as u64, MAX_INPUT);
    assert_eq!(read_stream(io::repeat(1)).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
}
