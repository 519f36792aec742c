seal:
  heading: Niêm phong
  text: Đây là lần chạy theo bản niêm phong. Kế hoạch, dữ liệu đầu vào và công cụ đã được ghi lại từ trước; nếu có gì thay đổi, lần chạy đã bị từ chối.
  checksum: SHA-256 của bản niêm phong
  sealed: Ngày niêm phong, theo đồng hồ của tác giả
  source: Commit nguồn
  dirty: có thay đổi chưa commit
  holder: Commit chứa bản niêm phong
  none: không có
  plan: Kế hoạch và thứ tự các lượt đo
  corpus: Dữ liệu, gồm nguyên văn các yêu cầu hoặc mã băm của tệp
  preparation: Những gì được chọn và bị loại
  recipe: Cách dựng công cụ và nền tảng
  results: Kết quả gốc
  summary: Bản tóm tắt
  replays: Mỗi lần chạy theo bản niêm phong của kế hoạch này được lưu thành một lần chạy riêng.
  not_current: Số liệu trên trang này đến từ một lần chạy sau đó, không được niêm phong.
limitation:
  seal_uncommitted: Lúc chạy, bản niêm phong chưa nằm trong commit nào, nên chỉ có lời tác giả cho biết nó có trước kết quả.
  seal_unpinned: '{arm} không ghim tệp nào, nên bản niêm phong chỉ bao gồm các chương trình được nêu tên, không gồm mã mà chúng nạp.'
