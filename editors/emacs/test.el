;;; test.el --- Drive Emacs in a copy of the demo design -*- lexical-binding: t -*-

(require 'ert)

(ert-deftest dungeoncraft-reads-the-code-page ()
  (with-current-buffer (find-file-noselect "races.txt")
    (should (eq major-mode 'dungeoncraft-mode))
    (should (eq buffer-file-coding-system 'windows-1252-dos))
    (goto-char (point-max))
    (revert-buffer t t)
    (should (eq buffer-file-coding-system 'windows-1252-dos))))

(defun dungeoncraft-test--after-typing (name bytes)
  "Put BYTES in the file NAME, type a letter at its start, save it, and give its bytes."
  (let ((coding-system-for-write 'no-conversion))
    (write-region bytes nil name))
  (with-current-buffer (find-file-noselect name)
    (insert "\N{LATIN SMALL LETTER A WITH DIAERESIS}")
    (save-buffer)
    (kill-buffer))
  (with-temp-buffer
    (set-buffer-multibyte nil)
    (insert-file-contents-literally name)
    (delete-file name)
    (buffer-string)))

(ert-deftest dungeoncraft-saves-a-file-as-it-was-read ()
  (pcase-dolist (`(,name ,mark ,typed ,text)
                 '(("OLD.TXT" "" "\344" "\r\n\\(BEGIN)\r\n\200\r\n")
                   ("marked.txt" "\357\273\277" "\303\244" "\r\n\\(BEGIN)\r\n\303\251\r\n")
                   ("prices.txt" "" "\303\244" "\342\202\254\n")
                   ("notes.md" "" "\303\244" "\303\251\n\\(BEGIN)\n")))
    (should (equal (dungeoncraft-test--after-typing name (concat mark text))
                   (concat mark typed text)))))

(ert-deftest dungeoncraft-shows-a-finding ()
  (find-file "classes.txt")
  ;; Eglot connects after the next command, and a batch run has none.
  (run-hooks 'post-command-hook)
  (with-timeout (30 (ert-fail "no finding came"))
    (while (not (flymake-diagnostics))
      (flymake-start)
      (accept-process-output nil 0.1)))
  (should (member "/R" (mapcar (lambda (found)
                                 (buffer-substring (flymake-diagnostic-beg found)
                                                   (flymake-diagnostic-end found)))
                               (flymake-diagnostics)))))
