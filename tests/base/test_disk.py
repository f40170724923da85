from play.base import disk


def test_spare_room_is_given_up_bit_by_bit_and_comes_back(settings, tmp_path, monkeypatch):
    def size_after(step, free):
        monkeypatch.setattr(disk, "_free_bytes", lambda: free)
        step()
        return (tmp_path / "spare-room").stat().st_size

    settings.DATA_DIR = tmp_path
    assert size_after(disk.keep_spare_room, 20_000_001) == 2_000_000
    assert size_after(disk.make_room_if_full, 400_000) == 2_000_000
    assert size_after(disk.make_room_if_full, 399_999) == 1_600_000
    assert size_after(disk.keep_spare_room, 20_000_000) == 1_600_000
    assert size_after(disk.keep_spare_room, 20_000_001) == 2_000_000
