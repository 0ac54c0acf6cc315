;;; dungeoncraft.el --- Check Dungeon Craft's databases with dclint -*- lexical-binding: t -*-

;;; Commentary:

;; Load this file from your init file.  It needs Eglot, which comes with Emacs 29.

;;; Code:

(require 'eglot)

(defvar dungeoncraft-coding-system 'windows-1252
  "The code page of your designs.")

(defun dungeoncraft--database-p ()
  "Whether a database's header or first record lies near the buffer's start."
  (save-excursion
    (goto-char (point-min))
    (re-search-forward "^// [A-Za-z ]+ database file[ \r]*$\\|^\\\\(BEGIN)" (+ (point) 4000) t)))

(defun dungeoncraft--coding (operation)
  "Give the code page if OPERATION reads a database.
A file is always written as it was read."
  (if (and (eq (car operation) 'insert-file-contents) (dungeoncraft--database-p))
      dungeoncraft-coding-system
    'undecided))

(defun dungeoncraft--file-p ()
  "Whether this buffer visits a database."
  (and (string-suffix-p ".txt" (or buffer-file-name "") t) (dungeoncraft--database-p)))

(define-derived-mode dungeoncraft-mode prog-mode "Dungeon Craft"
  "Edit a text database of Dungeon Craft."
  (setq-local comment-start "// ")
  (setq font-lock-defaults
        '((("^\\(//\\|\\\\\\\\\\).*" . font-lock-comment-face)
           ("^\\\\(\\(BEGIN\\|END\\))" . font-lock-keyword-face)
           ("^\\([^-=\n][^=\n]*\\)=" 1 font-lock-variable-name-face))
          t)))

(add-to-list 'file-coding-system-alist '("\\.[tT][xX][tT]\\'" . dungeoncraft--coding))
(add-to-list 'magic-mode-alist '(dungeoncraft--file-p . dungeoncraft-mode))
(add-to-list 'eglot-server-programs '(dungeoncraft-mode "dclint" "lsp"))
(add-hook 'dungeoncraft-mode-hook #'eglot-ensure)

(provide 'dungeoncraft)
;;; dungeoncraft.el ends here
